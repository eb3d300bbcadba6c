"""Score sheets on paper: printing them, and reading photos of them into records with doubts."""
