"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL."""

import hashlib
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, create_engine, event, func, select
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from curvescape.store import migrate
from curvescape.store.errors import StoreError

_BUSY_SECONDS = 30
_CONNECT_SECONDS = 5
_LOCK_POLL_SECONDS = 0.05
_POSTGRESQL_WRITE_LOCK = int.from_bytes(b"curvesca")
# As Linux and macOS name them. WAL needs shared memory, which does not reach across a network.
_NETWORK_FILESYSTEMS = (
    *("nfs", "cifs", "smb", "afs", "afpfs", "webdav", "9p", "virtiofs", "lustre", "gpfs"),
    *("beegfs", "panfs", "ceph", "fuse.ceph", "fuse.glusterfs", "fuse.sshfs"),
)


class Database:
    """An open, migrated database. Threads may share one; open it after a fork, not before.

    Writers take turns, so code inside `write()` may read, decide and write without a race. Keep
    those transactions short: none may span a tool run.
    """

    def __init__(self, url: URL) -> None:
        self._sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self._sqlite else url.render_as_string()
        # Threads queue here, because SQLite makes a waiting writer sleep and poll.
        self._writing = threading.Lock()
        self._inode: int | None = None
        if self._sqlite:
            self._engine = create_engine(
                url, connect_args={"timeout": _BUSY_SECONDS}, pool_size=16, max_overflow=-1
            )
            event.listen(self._engine, "connect", _configure_sqlite)
        else:
            self._engine = create_engine(
                url, connect_args={"connect_timeout": _CONNECT_SECONDS}, pool_pre_ping=True
            )
        try:
            self._migrate()
            self._inode = _inode_of(self.name) if self._sqlite else None
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A transaction that sees one state of the database and blocks nobody."""
        with self._connect() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self._writing, self._connect() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(func.pg_advisory_xact_lock(_POSTGRESQL_WRITE_LOCK)))
            yield connection
            connection.commit()

    @contextmanager
    def exclusively(self, name: str, given_up: Callable[[], bool]) -> Iterator[None]:
        """Hold a name against all who share the database. A dead holder's lock is free.

        It is no transaction, so it may span a tool run. Once `given_up()`, the block runs without.
        """
        hashed = hashlib.sha256(name.encode()).digest()
        lock = self._file_lock if self._sqlite else self._session_lock
        with lock(hashed) as try_to_take:
            while not (try_to_take() or given_up()):
                time.sleep(_LOCK_POLL_SECONDS)
            yield

    def compact(self) -> None:
        """Give the space of deleted rows back to the disk. PostgreSQL reuses it unasked."""
        if self._sqlite:
            with self._writing, self._connect() as connection:
                connection.exec_driver_sql("VACUUM")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        # SQLite would go on with a deleted file, and all that it wrote would end with the process.
        if self._inode and self._inode != _inode_of(self.name):
            raise StoreError(
                f"The database {self.name} was deleted or replaced while in use. "
                "Start Curvescape again, after restoring a backup if you have one."
            )
        try:
            with self._engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise  # a bug of ours, not a state of the database
        except DBAPIError as error:
            raise StoreError(f"The database {self.name} cannot be used: {error.orig}.") from error
        except PoolTimeoutError as error:
            raise StoreError(f"The database {self.name} is too busy to answer.") from error

    @contextmanager
    def _file_lock(self, hashed: bytes) -> Iterator[Callable[[], bool]]:
        folder = Path(self.name).with_name("locks")
        folder.mkdir(exist_ok=True)
        lock = FileLock(folder / hashed.hex()[:32])

        def try_to_take() -> bool:
            with suppress(Timeout):
                lock.acquire(blocking=False)
            return lock.is_locked

        try:
            yield try_to_take
        finally:
            lock.release()

    @contextmanager
    def _session_lock(self, hashed: bytes) -> Iterator[Callable[[], bool]]:
        attempt = select(func.pg_try_advisory_lock(int.from_bytes(hashed[:8], signed=True)))
        with self._connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.detach()  # so that leaving the block ends the session, and its lock
            yield lambda: bool(connection.scalar(attempt))

    def _migrate(self) -> None:
        with ExitStack() as stack:
            if self._sqlite:
                stack.enter_context(_locked_folder(Path(self.name).parent))
            with self.read() as connection:
                current = migrate.is_current(connection)
            if self._sqlite:
                mode = "DELETE" if _is_on_network(Path(self.name).parent) else "WAL"
                with self._connect() as connection:
                    connection.exec_driver_sql(f"PRAGMA journal_mode = {mode}")
            if not current:
                with self.write() as connection:
                    migrate.bring_up_to_date(connection)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN is late and never IMMEDIATE
    with closing(connection.cursor()) as cursor:
        cursor.execute("PRAGMA foreign_keys = ON")
        cursor.execute("PRAGMA synchronous = FULL")


def _inode_of(file: str) -> int | None:
    with suppress(OSError):
        return Path(file).stat().st_ino
    return None


def _is_on_network(folder: Path) -> bool:
    # Of two mounts at one place the later counts, as when an automounter has done its work.
    kinds = {Path(mount.mountpoint): mount.fstype for mount in psutil.disk_partitions(all=True)}
    real = folder.resolve()
    kind = next((kinds[place] for place in (real, *real.parents) if place in kinds), "")
    return kind.startswith(_NETWORK_FILESYSTEMS)


@contextmanager
def _locked_folder(folder: Path) -> Iterator[None]:
    """SQLite does not wait its turn to switch to WAL, so processes that start together must."""
    try:
        (folder / "locks").mkdir(parents=True, exist_ok=True)
        held = FileLock(folder / "locks" / "opening").acquire()
    except OSError as error:
        raise StoreError(f"The folder {folder} cannot be used: {error.strerror}.") from error
    with held:
        yield
