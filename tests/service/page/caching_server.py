"""The `cardref` command, except that browsers may cache the pages' scripts and styles.

Otherwise every test would ask the server again about each of some sixty files.
"""

from flask import Flask

from service.cli.commands import main

if __name__ == "__main__":
    Flask.get_send_file_max_age = lambda _app, _filename: 3600
    main()
