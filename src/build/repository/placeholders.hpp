#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace afv::build {

using PropertyLookup = std::function<std::optional<std::string>(std::string_view name)>;

/// The text with each `${name}` replaced, also within the values. As in Maven, one that has no value stays as it is.
/// So does one that refers to itself or grows past all reason.
std::string fillPlaceholders(std::string_view text, const PropertyLookup& find);

/// The name in the first `${name}`; empty if there is none.
std::string_view firstPlaceholder(std::string_view text);

}  // namespace afv::build
