#pragma once

#include <stdexcept>

namespace afv {

/// A request that cannot be served. The message is for the user, and names the cause.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace afv
