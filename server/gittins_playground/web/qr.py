"""QR codes, for links that are handed to a phone."""

import segno


def qr_code(link: str) -> str:
    """A picture, as the `src` of an image."""
    return segno.make_qr(link, error="l").svg_data_uri(border=3, light="#fff", omitsize=True)
