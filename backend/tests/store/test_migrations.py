"""fixtures/NNNN.sql is a dump of a home that was in use at that revision. None may be edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, inspect

from curvescape.core.results import Result
from curvescape.own.result import CoreResult
from curvescape.service import cores, imports, links, sweeps
from curvescape.service.context import Service
from curvescape.store import migrate, schema
from curvescape.store.errors import NewerDatabaseError, StoreError

REVISIONS = sorted(path.name[1:5] for path in migrate.MIGRATIONS.glob("versions/r*.py"))


def restore(home, revision, then=""):
    dump = (Path(__file__).with_name("fixtures") / f"{revision}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(home / "curvescape.db")) as connection:
        connection.executescript(dump + then)
        return connection.execute("SELECT id FROM links").fetchone()[0]


def test_a_new_database_has_the_schema(database):
    assert REVISIONS[-1] == schema.REVISION
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_new_database_is_what_the_migrations_would_build():
    def described(build):
        with create_engine("sqlite://").begin() as connection:
            build(connection)
            assert migrate.is_current(connection)
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
            seen = inspect(connection)
            columns = {
                (table, column["name"], str(column["type"]), column["nullable"], column["default"])
                for (_, table), each in seen.get_multi_columns().items()
                for column in each
            }
            return columns, seen.get_multi_pk_constraint(), seen.get_multi_foreign_keys()

    assert described(migrate.bring_up_to_date) == described(migrate.upgrade)


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_home_of_each_revision_opens(home, revision):
    link_id = restore(home, revision)
    with Service.open() as service:
        link = links.open_link(service, link_id)
        (listed,) = sweeps.recent_sweeps(service, 10)
        sweep = sweeps.get_sweep(service, listed["id"]).to_json()
        assert [point["status"] for point in sweep["points"]] == ["done", "skipped"]
        assert link["points"] == sweep["points"]
        assert link["view"] == {"plot": "at"}
        point = link["points"][0]
        assert Result.from_json(point["result"]).cycles.mean > 0
        assert Result.from_json(point["vendor"]).at == point["vendor"]["at"]
        assert imports.list_imports(service) == [point["vendor"]]
        assert sweeps.read_logs(service, point["key"])
        names = [CoreResult.from_json(each).core.name for each in cores.list_cores(service)]
        assert names == (["liuguangxi/ec_sec2"] if revision >= "0003" else [])


def test_a_newer_database_is_refused_untouched(home):
    restore(home, REVISIONS[-1], "UPDATE alembic_version SET version_num = '9999';")
    before = {path: path.read_bytes() for path in home.glob("curvescape.db*")}
    with pytest.raises(NewerDatabaseError, match="Upgrade Curvescape"):
        Service.open()
    assert {path: path.read_bytes() for path in home.glob("curvescape.db*")} == before


def test_a_file_that_is_no_database_is_refused_untouched(home):
    (home / "curvescape.db").write_text("notes " * 1000)
    with pytest.raises(StoreError, match="not a database"):
        Service.open()
    assert (home / "curvescape.db").read_text() == "notes " * 1000
