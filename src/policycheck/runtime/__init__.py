"""What every part needs of the machine: files, text, the cache, the network and processes."""
