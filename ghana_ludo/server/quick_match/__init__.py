"""Quick-match tickets in the database, and the rule that pairs them."""
