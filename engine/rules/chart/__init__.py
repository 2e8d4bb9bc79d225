"""Where everyone is: places, moves, arcs, marks and chases."""
