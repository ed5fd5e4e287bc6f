-- How a room differs from a node's copy.
-- KEYS: revisions, parts
-- ARGV: now, the prefixes of the parts to leave out (with spaces between), then the name, revision and stamp of each
--       part of the copy
-- Gives the parts that differ (name, revision, body, stamp), and the names of those that are gone.
local except = {}
for prefix in string.gmatch(ARGV[2], '%S+') do
  except[prefix] = true
end
local known, names, fields = {}, {}, {'@expires'}
for index = 3, #ARGV, 3 do
  known[ARGV[index]] = {revision = ARGV[index + 1], stamp = ARGV[index + 2]}
  names[#names + 1] = ARGV[index]
  fields[#fields + 1] = '@stamp:' .. ARGV[index]
end

-- In batches, because unpack has a limit.
local stored = {}
for first = 1, #fields, 1000 do
  local values = redis.call('HMGET', KEYS[2], unpack(fields, first, math.min(first + 999, #fields)))
  for offset, value in ipairs(values) do
    stored[fields[first + offset - 1]] = value
  end
end

local function current(name, revision)
  local copy = known[name]
  return copy and copy.revision == revision and copy.stamp == (stored['@stamp:' .. name] or '0')
end

local written, deleted = {}, {}
if tonumber(stored['@expires'] or 0) > tonumber(ARGV[1]) then
  -- A part is only ever added together with a change to the header, so nearly every call can skip the list of names.
  if not known['room'] or not current('room', redis.call('HGET', KEYS[1], 'room')) then
    names = redis.call('HKEYS', KEYS[1])
  end
  for _, name in ipairs(names) do
    local revision = not except[string.match(name, '^[^/]*/?')] and redis.call('HGET', KEYS[1], name)
    if revision then
      if not current(name, revision) then
        local part = redis.call('HMGET', KEYS[2], name, '@stamp:' .. name)
        written[#written + 1] = {name, revision, part[1], part[2] or '0'}
      end
      known[name] = nil
    end
  end
end
for name in pairs(known) do
  deleted[#deleted + 1] = name
end
return {written, deleted}
