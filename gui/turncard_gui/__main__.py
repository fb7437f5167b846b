from turncard_gui.cli import main

if __name__ == "__main__":
    main()
