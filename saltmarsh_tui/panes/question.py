from engine.views.question import QuestionView


def question_in_words(question: QuestionView) -> str:
    return question.title
