"""The laptop's addresses, and the links and QR codes that lead to them."""
