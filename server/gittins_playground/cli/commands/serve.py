"""`gittins serve`, which is also what `gittins` alone does."""

import click

from gittins_playground.cli.launch import Launch, launch, launch_options


@click.command()
@launch_options
def command(options: Launch) -> None:
    """Serve the playground."""
    launch(options)
