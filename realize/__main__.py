"""`python -m realize` is the `factflow` command."""

from realize.cli.main import main

if __name__ == "__main__":
    main()
