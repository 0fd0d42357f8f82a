room_needs = [record_dep, cjson_dep]
room_dep = declare_dependency(
  link_with: static_library(
    'room',
    # A file calls only those in later rows.
    files(
      'hub.c', 'client.c', 'endpoint.c',
      'lobby.c',
      'resident.c',
      'wire.c',
      'room.c', 'fields.c', 'invitation.c',
      'proposal.c', 'table.c', 'timers.c',
    ),
    dependencies: room_needs,
  ),
  dependencies: room_needs,
)
