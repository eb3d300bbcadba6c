"""Load the server's settings for a command, or exit if they are invalid."""

import os
import sys

import click

from service import settings


def server_settings() -> settings.Settings:
    try:
        return settings.with_default_folder(settings.from_environment(os.environ))
    except settings.SettingsError as error:
        click.echo(str(error), err=True)
        sys.exit(2)
