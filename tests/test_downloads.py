"""Downloads, from a server on loopback."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image

from sparsal import datasets
from sparsal.datasets import downloads

TABLE = b"image,x,y\na.png,3,4\n"


def make_archive(table=TABLE):
    picture, packed = io.BytesIO(), io.BytesIO()
    Image.new("L", (8, 8)).save(picture, "PNG")
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("study/a.png", picture.getvalue())
        archive.writestr("study/fixations.csv", table)
        archive.writestr("__MACOSX/study/a.png", b"")
    return packed.getvalue()


GOOD = make_archive()
CHECKS = {
    "archive": {"md5": hashlib.md5(GOOD).hexdigest()},
    "member": {"member_md5": ("fixations.csv", hashlib.md5(TABLE).hexdigest())},
    "none": {},
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        status, body, length = self.server.reply
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Stands in for every publisher, so that no test can reach a real one."""
    monkeypatch.setenv("SPARSAL_CACHE", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("SPARSAL_DATA", raising=False)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.reply, server.paths = (200, GOOD, len(GOOD)), []
        server.url = f"http://127.0.0.1:{server.server_port}"
        for name in downloads.ARCHIVES:
            monkeypatch.setitem(
                downloads.ARCHIVES, name, [downloads.Archive(f"{server.url}/a.zip")]
            )
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_a_name_is_downloaded_once(server, tmp_path):
    for name in ("toronto", "Toronto"):
        assert datasets.load(name)[0].fixations.tolist() == [[3, 4]]
    assert server.paths == ["/a.zip"]
    assert [path.name for path in tmp_path.glob("*/*")] == ["study"]


def test_a_mirror_and_a_cache_can_be_chosen(server, tmp_path):
    folder = datasets.download("osie", mirror=f"{server.url}/mirror/", cache=tmp_path / "mine")
    assert (folder, server.paths) == (tmp_path / "mine" / "osie", ["/mirror/a.zip"])


@pytest.mark.parametrize(
    ("check", "reply", "message"),
    [
        *((check, (200, GOOD[:100], len(GOOD)), "could not download") for check in CHECKS),
        ("none", (200, GOOD[:100], 100), "damaged or cut short"),
        ("none", (404, b"", 0), "404"),
        ("archive", (200, make_archive(TABLE.upper()), len(GOOD)), "MD5"),
        ("member", (200, make_archive(TABLE.upper()), len(GOOD)), "MD5"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_keeps_nothing_and_the_next_try_works(server, tmp_path, check, reply, message):
    downloads.ARCHIVES["toronto"][0] = downloads.Archive(f"{server.url}/a.zip", **CHECKS[check])
    good, server.reply = server.reply, reply
    with pytest.raises(OSError, match=message):
        datasets.load("toronto")
    assert not list(tmp_path.iterdir())
    server.reply = good
    assert len(datasets.load("toronto")) == 1


def test_a_name_in_the_data_folder_is_not_downloaded(server, tmp_path, monkeypatch):
    zipfile.ZipFile(io.BytesIO(GOOD)).extractall(tmp_path / "data" / "osie")
    monkeypatch.setenv("SPARSAL_DATA", str(tmp_path / "data"))
    assert (len(datasets.load("osie")), server.paths) == (1, [])
