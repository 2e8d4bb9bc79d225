import grimp

LARGEST_CIRCLE = 3


def test_no_import_circle_is_large():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("engine", "saltmarsh_tui", cache_dir=None)
    upstream = {module: graph.find_upstream_modules(module) for module in graph.modules}
    circles = {
        module: {each for each in others if module in upstream[each]} | {module} for module, others in upstream.items()
    }
    assert "saltmarsh_tui.desk.core.mode" in circles["saltmarsh_tui.desk.core.desk"]  # one that is only for types
    assert [circle for circle in circles.values() if len(circle) > LARGEST_CIRCLE] == []
