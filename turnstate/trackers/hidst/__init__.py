"""Hi-DST (Dey and Desarkar, 2021): domain change, domain, slot action, slot value."""
