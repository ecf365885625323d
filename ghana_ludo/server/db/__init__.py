"""The database: its rows, transactions, migrations and backups."""
