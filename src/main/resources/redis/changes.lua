-- How a room differs from a node's copy.
-- KEYS: revisions, parts
-- ARGV: now, the prefixes of the parts to leave out (with spaces between), then the name and revision of each part of the copy
-- Gives the parts that differ (name, revision, body), and the names of those that are gone.
local except = {}
for prefix in string.gmatch(ARGV[2], '%S+') do
  except[prefix] = true
end
local known, names = {}, {}
for index = 3, #ARGV, 2 do
  known[ARGV[index]] = ARGV[index + 1]
  names[#names + 1] = ARGV[index]
end

local written, deleted = {}, {}
if tonumber(redis.call('HGET', KEYS[2], '@expires') or 0) > tonumber(ARGV[1]) then
  -- A part is only ever added together with a change to the header, so nearly every call can skip the list of names.
  if not known['room'] or known['room'] ~= redis.call('HGET', KEYS[1], 'room') then
    names = redis.call('HKEYS', KEYS[1])
  end
  for _, name in ipairs(names) do
    local revision = not except[string.match(name, '^[^/]*/?')] and redis.call('HGET', KEYS[1], name)
    if revision then
      if known[name] ~= revision then
        written[#written + 1] = {name, revision, redis.call('HGET', KEYS[2], name)}
      end
      known[name] = nil
    end
  end
end
for name in pairs(known) do
  deleted[#deleted + 1] = name
end
return {written, deleted}
