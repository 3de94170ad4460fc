"""A field that stores JSON compressed. As plain JSON, events would take more room than all the rest of a game."""

import json
import zlib
from typing import Any

from django.db import models

# A preset dictionary for zlib: text that is likely to occur, with which even a short value compresses well.
# Stored values can only be read with this exact text, so it must never change.
_DICTIONARY = (
    b'"adventurer","artisan","bandit","bureaucrat","cellar","chancellor","chapel","council_room","feast","festival",'
    b'"gardens","harbinger","laboratory","library","market","merchant","militia","mine","moat","moneylender",'
    b'"poacher","remodel","sentry","smithy","spy","thief","throne_room","vassal","village","witch","woodcutter",'
    b'"workshop","topdeck","set_aside","reveal","look","react","trash","wait","curse","duchy","province",'
    b'["shuffle",0,10,[],[],"discard","deck",null],["buy",1,1,["gold"],["gold"],"supply","discard",null],'
    b'["gain",0,1,["silver"],["silver"],"supply","discard",null],["discard",1,2,["estate","estate"],["estate"],'
    b'"hand","discard",null],"in_play","discard",null],["draw",0,5,[],"deck","hand",null],'
    b'["turn",1,null,[],[],null,null,null]][["play",0,3,["copper","copper","silver"],"hand","in_play",null]]'
)
# zlib's `wbits`: a window of 4 kB. The minus sign leaves out the header and the checksum.
_WINDOW = -12


class PackedJSONField(models.BinaryField[Any, Any]):
    def get_prep_value(self, value: Any) -> bytes:
        compressor = zlib.compressobj(wbits=_WINDOW, memLevel=4, zdict=_DICTIONARY)
        return compressor.compress(json.dumps(value, separators=(",", ":")).encode()) + compressor.flush()

    def from_db_value(self, value: bytes, expression: object, connection: object) -> Any:
        return json.loads(zlib.decompressobj(_WINDOW, _DICTIONARY).decompress(value))

    # For dumpdata and loaddata.
    def value_to_string(self, obj: models.Model) -> Any:
        return self.value_from_object(obj)
