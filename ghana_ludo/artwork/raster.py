"""PNGs, for the places that take no vectors."""

from io import BytesIO


def png(svg: str, width: int) -> bytes:
    """Drawn with a palette, which makes flat artwork about a third of the size."""
    # Imported here so that listing the artwork's names loads no imaging library.
    import resvg_py
    from PIL import Image

    drawn = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    image = Image.open(BytesIO(bytes(drawn))).convert("RGBA")
    if image.getchannel("A").getextrema() == (255, 255):
        # Without an alpha channel, the palette has finer steps.
        image = image.convert("RGB")
    reduced = image.quantize(256, Image.Quantize.FASTOCTREE)
    written = BytesIO()
    reduced.save(written, "PNG", optimize=True)
    return written.getvalue()
