"""Write a league as a zip, and make a league from one."""
