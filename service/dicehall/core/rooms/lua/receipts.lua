-- A room keeps every receipt for as long as it keeps that round. The latest are in one field of its
-- hash. When that is full they move to buckets, so that a command searches only a few of them all.
local RECEIPT_BYTES, KEY_BYTES, LATEST_KEPT, BUCKETS = 20, 10, 200, 16

local function bucket_of(receipt) return 'receipts:' .. string.byte(receipt) % BUCKETS end

local function receipts_in(state, field) return redis.call('HGET', state, field) or '' end

local function has_receipt(state, receipt)
  local key = string.sub(receipt, 1, KEY_BYTES)
  return string.find(receipts_in(state, 'receipts'), key, 1, true)
    or string.find(receipts_in(state, bucket_of(receipt)), key, 1, true)
end

local function without_dropped(receipts, dropped_through)
  local first = 1
  while first < #receipts
    and struct.unpack('>I4', receipts, first + RECEIPT_BYTES - 4) <= dropped_through do
    first = first + RECEIPT_BYTES
  end
  return string.sub(receipts, first)
end

local function add_receipt(state, receipt, dropped_through)
  local latest = receipts_in(state, 'receipts')
  if #latest >= LATEST_KEPT * RECEIPT_BYTES then
    local moving = {}
    for first = 1, #latest, RECEIPT_BYTES do
      local each = string.sub(latest, first, first + RECEIPT_BYTES - 1)
      moving[bucket_of(each)] = (moving[bucket_of(each)] or '') .. each
    end
    for bucket, receipts in pairs(moving) do
      receipts = without_dropped(receipts_in(state, bucket) .. receipts, dropped_through)
      redis.call('HSET', state, bucket, receipts)
    end
    latest = ''
  end
  redis.call('HSET', state, 'receipts', latest .. receipt)
end
