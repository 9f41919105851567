# Debian looks for games in /usr/games.
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/usr/games)
file(CREATE_LINK ../bin/meander ${CPACK_TEMPORARY_DIRECTORY}/usr/games/meander SYMBOLIC)
