room_needs = [record_dep, cjson_dep]
room_dep = declare_dependency(
  link_with: static_library(
    'room',
    # A file calls only those in later rows.
    files(
      'client.c',
      'wire.c',
      'room.c', 'fields.c', 'invitation.c',
      'proposal.c',
    ),
    dependencies: room_needs,
  ),
  dependencies: room_needs,
)
