"""A client of any Monstertable server, through which a bot on this machine plays there."""
