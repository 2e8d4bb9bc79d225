from saltmarsh_tui.cli import main

main(prog_name="saltmarsh")
