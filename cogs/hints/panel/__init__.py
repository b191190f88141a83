"""`/hint`, its panel and its editor, and `/solve`."""
