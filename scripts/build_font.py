"""Fetch the font that pictures are drawn in. Needs npm.

python -m scripts.build_font
"""

from scripts.build_glyphs import DATA, font_file


def main() -> None:
    (DATA / "aileron.woff").write_bytes(font_file("aileron", 400).getvalue())


if __name__ == "__main__":
    main()
