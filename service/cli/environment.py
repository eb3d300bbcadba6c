"""The server's settings, for the commands that need them."""

import os
import sys

import click

from service import settings


def server_settings() -> settings.Settings:
    try:
        return settings.with_usual_folder(settings.from_environment(os.environ))
    except settings.SettingsError as error:
        click.echo(str(error), err=True)
        sys.exit(2)
