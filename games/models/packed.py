"""JSON that is stored deflated. As plain JSON, events would take more room than all the rest of a game."""

import json
import zlib
from typing import Any

from django.db import models

# Text that is likely to occur, which lets even a few bytes be packed. Stored values depend on it, so it never changes.
_PRIMER = (
    b'"adventurer","artisan","bandit","bureaucrat","cellar","chancellor","chapel","council_room","feast","festival",'
    b'"gardens","harbinger","laboratory","library","market","merchant","militia","mine","moat","moneylender",'
    b'"poacher","remodel","sentry","smithy","spy","thief","throne_room","vassal","village","witch","woodcutter",'
    b'"workshop","topdeck","set_aside","reveal","look","react","trash","wait","curse","duchy","province",'
    b'["shuffle",0,10,[],[],"discard","deck",null],["buy",1,1,["gold"],["gold"],"supply","discard",null],'
    b'["gain",0,1,["silver"],["silver"],"supply","discard",null],["discard",1,2,["estate","estate"],["estate"],'
    b'"hand","discard",null],"in_play","discard",null],["draw",0,5,[],"deck","hand",null],'
    b'["turn",1,null,[],[],null,null,null]][["play",0,3,["copper","copper","silver"],"hand","in_play",null]]'
)
# A small window, and no header or checksum.
_WINDOW = -12


class PackedJSONField(models.BinaryField[Any, Any]):
    def get_prep_value(self, value: Any) -> bytes:
        packer = zlib.compressobj(wbits=_WINDOW, memLevel=4, zdict=_PRIMER)
        return packer.compress(json.dumps(value, separators=(",", ":")).encode()) + packer.flush()

    def from_db_value(self, value: bytes, expression: object, connection: object) -> Any:
        return json.loads(zlib.decompressobj(_WINDOW, _PRIMER).decompress(value))

    # For dumpdata and loaddata.
    def value_to_string(self, obj: models.Model) -> Any:
        return self.value_from_object(obj)
