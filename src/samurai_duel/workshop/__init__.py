"""What designers use: the balance lab, and print."""
