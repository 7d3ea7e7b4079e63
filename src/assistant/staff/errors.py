"""Errors whose message, one cause a line, is written for the clerk who meets them."""


class StaffError(Exception):
    """Something that staff asked for was not done, and nothing changed."""


class StoreError(StaffError):
    """The staff records cannot be read or written."""


class DamagedStoreError(StoreError):
    """The file is not what this program wrote."""


class NewerStoreError(StoreError):
    """A later version of this program wrote the file."""


class InputError(StaffError):
    """A file or a value was refused."""


class AccessError(StaffError):
    """The visitor is not signed in as staff."""
