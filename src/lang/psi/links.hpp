#pragma once

#include "model/declarations.hpp"

namespace afv::psi {

/// Throws UserError if supertypes or outer classes lead in a circle, or deeper than the limit. The rules follow both
/// by recursion.
void requireSoundLinks(const Declarations& declarations);

}  // namespace afv::psi
