# Bundles panel/ with esbuild and embeds it in the core. Its packages are installed in the build folder.
find_program(AFV_NODE NAMES node nodejs REQUIRED)
find_program(AFV_NPM NAMES npm.cmd npm REQUIRED)

set(panel_source ${PROJECT_SOURCE_DIR}/panel)
set(panel_packages ${PROJECT_BINARY_DIR}/panel)
set(panel_assets ${PROJECT_BINARY_DIR}/generated/panel_assets.cpp)
file(MAKE_DIRECTORY ${panel_packages})

add_custom_command(
  OUTPUT ${panel_packages}/installed
  COMMAND ${CMAKE_COMMAND} -E copy ${panel_source}/package.json ${panel_source}/package-lock.json .
  COMMAND ${AFV_NPM} ci --ignore-scripts --prefer-offline --no-audit --no-fund --no-update-notifier --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch installed
  DEPENDS ${panel_source}/package-lock.json
  WORKING_DIRECTORY ${panel_packages}
  COMMENT "Installing the panel's packages"
  VERBATIM)

file(GLOB_RECURSE panel_files CONFIGURE_DEPENDS ${panel_source}/src/*)
add_custom_command(
  OUTPUT ${panel_assets}
  COMMAND ${AFV_NODE} ${panel_source}/bundle.mjs ${panel_packages} ${panel_assets}
  DEPENDS ${panel_packages}/installed ${panel_source}/bundle.mjs ${panel_source}/tsconfig.json ${panel_files}
  COMMENT "Bundling the panel"
  VERBATIM)
target_sources(afv_core PRIVATE ${panel_assets})
