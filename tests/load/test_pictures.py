from io import BytesIO

import pytest
from PIL import Image

from rulebook.load import pictures
from rulebook.load.book import load_book
from rulebook.model.problem import ProblemsFound
from tests.support import write_files, write_pack


def drawn(kind="PNG", size=(40, 20), mode="RGB", colour="red", **options):
    Image.new(mode, size, colour).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def read(folder, written, files):
    item = f"terms: {{name: Fog, picture: '{written}'}}"
    pack = write_pack(folder / "pack", {"lore/a.yml": item} | files)
    return load_book(packs=[pack], house=False).games["eldritch-world"].terms["fog"].picture


def opened(picture):
    return Image.open(BytesIO(picture.content))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_photograph_is_turned_upright_shrunk_and_stripped(tmp_path, kind):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Ada's camera"})
    content = drawn(kind, (2400, 600), exif=exif)
    assert b"Ada's camera" in content
    picture = read(tmp_path, "a.png", {"a.png": content})
    assert opened(picture).size == (picture.width, picture.height) == (300, 1200)
    assert b"Ada" not in picture.content
    assert not opened(picture).getexif()


@pytest.mark.parametrize(
    ("mode", "colour", "pixel"),
    [("RGBA", (9, 9, 9, 128), (9, 9, 9, 128)), ("I;16", 32768, (128,) * 3), ("1", 1, (255,) * 3)],
)
def test_every_kind_of_pixel_keeps_its_shade(tmp_path, mode, colour, pixel):
    picture = read(tmp_path, "a.png", {"a.png": drawn(mode=mode, colour=colour)})
    assert opened(picture).getpixel((5, 5)) == pytest.approx(pixel, abs=2)


@pytest.mark.parametrize("written", ["art/Fog 1.png", "../art/fog 1.PNG", "Art\\Fog 1.png"])
def test_a_name_may_start_at_the_file_or_the_pack_in_any_case(tmp_path, written):
    assert read(tmp_path, written, {"art/Fog 1.png": drawn()}).width == 40


@pytest.mark.parametrize(("mode", "colour"), [("RGB", "red"), ("RGBA", (9, 9, 9, 128))])
def test_a_picture_that_was_read_reads_again_unchanged(tmp_path, mode, colour):
    first = read(tmp_path, "a.png", {"a.png": drawn(mode=mode, colour=colour)})
    assert read(tmp_path, first.src, {}).src == first.src


@pytest.mark.parametrize(
    ("written", "files", "cause"),
    [
        ("fog.jpg", {"fog.jpeg": drawn("JPEG")}, "is not in this pack. Did you mean 'fog.jpeg'"),
        ("../../outside.png", {}, "is outside the pack"),
        ("{outside}", {}, "is outside the pack"),
        ("https://example.org/a.png", {}, "is outside the pack"),
        ("a.png", {"a.png": drawn()[:50]}, "is damaged"),
        ("a.png", {"a.png": b""}, "is damaged"),
        ("a.gif", {"a.gif": drawn("GIF")}, "not a PNG, JPEG or WebP"),
        ("a.png", {"a.png": drawn(size=(9000, 9000), mode="1")}, "over the limit"),
        ("a.png", {"a.png": bytes(pictures.MAX_BYTES + 1)}, "over the limit"),
        ("data:image/png;base64,?", {}, "data is damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_picture_is_refused_at_its_line(tmp_path, written, files, cause):
    write_files(tmp_path, {"outside.png": drawn()})
    with pytest.raises(ProblemsFound, match=rf"a\.yml:1:\d+: .*{cause}"):
        read(tmp_path, written.format(outside=tmp_path / "outside.png"), files)


@pytest.mark.parametrize(
    ("link", "target", "written"), [("a.png", "out/b.png", "a.png"), ("art", "out", "art/b.png")]
)
def test_no_link_leads_out_of_the_pack(tmp_path, link, target, written):
    write_files(tmp_path, {"out/b.png": drawn(), "pack/pack.yml": ""})
    (tmp_path / "pack" / link).symlink_to(tmp_path / target)
    with pytest.raises(ProblemsFound, match=r"a\.yml:1:\d+: .*is outside the pack"):
        read(tmp_path, written, {})
