"""A group's past from another chat or a spreadsheet, and a server's results as one."""
