// Checks the user's settings before they are needed, for a server that should refuse them at its start.
#include "features/user_settings.hpp"

#include "frameworks/testng/testng.hpp"

namespace afv::features {

void requireValid(const UserSettings& settings) {
  if (!settings.testngVersion.empty()) testng::requireVersion(settings.testngVersion);
}

}  // namespace afv::features
