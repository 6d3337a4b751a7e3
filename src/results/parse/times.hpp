#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace afv::results {

/// Microseconds, from seconds as any producer writes them: `1.5`, `1,234.5`, `1,234` or `0,03`.
std::optional<int64_t> parseSeconds(std::string_view text);

/// The time on some clock. Abbreviated zones are ambiguous, so only times with the same zone can be compared.
struct Timestamp {
  int64_t milliseconds = 0;
  std::string zone;  ///< As written, but `Z` for UTC and GMT too.
};

/// From `2027-01-02T08:09:01`, with or without a fraction and a zone.
std::optional<Timestamp> parseTimestamp(std::string_view text);

/// The same moment with the zone `Z`, if its zone is an offset such as `+01:00`. Any other stays as it is.
Timestamp inUniversalTime(const Timestamp& time);

}  // namespace afv::results
