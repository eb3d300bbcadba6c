"""Work out a sheet's `Reading`. Start at `files.py`.

Each row and column gets the few roles that its heading and its cells allow. The game's arithmetic
then rules out what it can. If more than one role is left, the user is asked.
"""
