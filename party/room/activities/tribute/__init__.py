"""A celebration's close: old photos pass by, the guest of honour speaks, and all drink to them."""
