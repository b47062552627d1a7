"""A celebration's close: what was kept is read to the guest of honour, and all drink to them."""
