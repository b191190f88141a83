"""The release's version, which the package takes from here."""

VERSION = "1.0.0"
