"""The content database: its tables, its migrations, and the packs that go in and come out."""
