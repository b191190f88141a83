"""Fetch the font that pictures are drawn in. Needs npm.

python -m scripts.build_font
"""

from scripts.build_glyphs import DATA, font_file


def main() -> None:
    for weight in (400, 700):
        (DATA / f"aileron-{weight}.woff").write_bytes(font_file("aileron", weight).getvalue())


if __name__ == "__main__":
    main()
