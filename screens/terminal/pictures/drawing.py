"""Carrying out an order. This is what imports Pillow, so it is itself imported only when needed."""

import io

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from kiosk.artwork import Artwork
from kiosk.pictures import png, without_small_print
from screens.terminal.ansi import Encoder
from screens.terminal.pictures import fitting, sixel
from screens.terminal.pictures.blocks import unpack
from screens.terminal.pictures.order import Order

_FADE = 0.6
_MOST_PHOTO_PIXELS = 16_000_000


def draw(order: Order, artwork: Artwork) -> bytes:
    """Empty if the artwork is damaged."""
    across, down = (1, 1) if order.is_sharp else fitting.CELL
    size = order.width * across, order.height * down
    try:
        artwork = artwork.finished(2 * max(size))
        art = _photo(artwork, size) if _is_photo(artwork) else _vector(artwork, size, order)
    except Exception:
        # Decoders raise all sorts, and no picture is worth a crash.
        return b""
    picture, inked = _on_paper(art, size, order)
    if order.way == "sixel":
        return sixel.encode(picture, inked, order.colours, _is_photo(artwork))
    if order.way == "kitty":
        # With fewer colours the page's paper is only near the one asked for, so let it show.
        picture.putalpha(inked)
        picture.save(file := io.BytesIO(), "PNG", compress_level=2)
        return file.getvalue()
    blocks = (fitting.halves if order.way == "halves" else fitting.best)(picture, order.paper)
    if order.coded_for:
        encoder = Encoder(order.coded_for, order.greys)
        return "\n".join(map(encoder.run, unpack(blocks, order.width))).encode()
    return blocks


def _is_photo(artwork: Artwork) -> bool:
    return artwork.media_type == "image/jpeg"


def _vector(artwork: Artwork, size: tuple[int, int], order: Order) -> Image.Image:
    svg = artwork.data.decode()
    art = PngImageFile(io.BytesIO(png(svg if order.is_sharp else without_small_print(svg), *size)))
    art.load()
    return art


def _photo(artwork: Artwork, size: tuple[int, int]) -> Image.Image:
    from PIL import ImageOps
    from PIL.JpegImagePlugin import JpegImageFile

    file = JpegImageFile(io.BytesIO(artwork.data))
    file.draft("RGB", size)
    if file.width * file.height > _MOST_PHOTO_PIXELS:
        raise ValueError("too large")
    ImageOps.exif_transpose(file, in_place=True)
    return ImageOps.contain(file.convert("RGB"), size, Image.Resampling.BICUBIC)


def _on_paper(
    art: Image.Image, size: tuple[int, int], order: Order
) -> tuple[Image.Image, Image.Image]:
    """The picture, and a mask of where it is not bare paper."""
    corner = (size[0] - art.width) // 2, (size[1] - art.height) // 2
    cover = art.getchannel("A") if art.mode == "RGBA" else Image.new("L", art.size, 255)
    inked = Image.new("L", size)
    inked.paste(cover.point([0] + [255] * 255), corner)
    if order.faded:
        cover = cover.point([round(level * (1 - _FADE)) for level in range(256)])
    picture = Image.new("RGB", size, tuple(bytes.fromhex(order.paper[1:])))
    picture.paste(art, corner, cover)
    if order.greys and order.is_sharp:
        picture = picture.convert("L", (0.2126, 0.7152, 0.0722, 0)).convert("RGB")
    return picture, inked
