"""What a ship puts out against ordnance: networks, chaff and decoys."""
