"""The album as a PDF: the keepsake of a party."""
