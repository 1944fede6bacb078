from functools import partial
from typing import Annotated

from litestar import Response, delete, put
from litestar.di import NamedDependency
from litestar.params import JSONBody

from dicehall.features.rulebook.descriptions import VariantInfo
from dicehall.features.rulebook.routes import made
from dicehall.http.call import Call
from dicehall.http.paths import in_path
from dicehall_engine.variants.definition import Rules

from .permissions import Authority
from .players import admin_router, governing

_VARIANT = "/v1/admin/variants/{variant:str}"
_PublishedId = Annotated[str, in_path("The id under which it is published.", "short-game")]


@put(
    _VARIANT,
    status_code=201,
    opt=governing("invalid_rules", "variant_built_in", "too_many_variants", "rate_limited")
    | {"repeat_status_code": 200},
)
async def admin_publish_variant(
    request: Call, by: NamedDependency[Authority], variant: _PublishedId, data: JSONBody[Rules]
) -> Response[VariantInfo]:
    """Publish a variant

    It is listed and rated, has a daily game, and never expires. Changed rules become its next
    version. Only a moderator's key may do this.
    """
    by.require_to_publish()
    publish = partial(request.core.publishing.publish, variant, data)
    id, is_new = await request.core.limiter.for_action(request.caller, publish)
    return await made(request, await request.core.variants.find(id), is_new)


@delete(_VARIANT, opt=governing("variant_not_found", "variant_built_in"))
async def admin_withdraw_variant(
    request: Call, by: NamedDependency[Authority], variant: _PublishedId
) -> None:
    """Withdraw a variant

    No new room, seek or tournament takes it. Those that have it go on, and it can still be
    described. An unlisted variant is forgotten instead.
    """
    by.require_to_publish()
    await request.core.publishing.withdraw(variant)


router = admin_router(route_handlers=[admin_publish_variant, admin_withdraw_variant])
