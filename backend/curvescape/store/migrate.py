"""Brings a database to this version's schema."""

from pathlib import Path

from sqlalchemy import (
    Column,
    Connection,
    MetaData,
    PrimaryKeyConstraint,
    String,
    Table,
    inspect,
    select,
)

from curvescape.store.errors import NewerDatabaseError
from curvescape.store.schema import REVISION, metadata

MIGRATIONS = Path(__file__).with_name("migrations")
# As Alembic defines it.
_VERSION = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32), nullable=False),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def is_current(connection: Connection) -> bool:
    """Whether no migration is due. Refuses a database from a later version; writes nothing."""
    if not inspect(connection).has_table(_VERSION.name):
        return False
    found = connection.scalar(select(_VERSION.c.version_num))
    # Revisions are numbered in order, with four digits.
    if found is not None and found > REVISION:
        raise NewerDatabaseError(
            f"The database has schema {found}, and this version of Curvescape knows up to "
            f"{REVISION}. It was left untouched. Upgrade Curvescape, or use another "
            "CURVESCAPE_HOME."
        )
    return bool(found == REVISION)


def bring_up_to_date(connection: Connection) -> None:
    """An empty database gets today's tables at once: Alembic takes long even to import."""
    if inspect(connection).get_table_names():
        upgrade(connection)
        return
    metadata.create_all(connection)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert().values(version_num=REVISION))


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
