"""What every rule is made with: the scene, steps, questions, answers and checks."""
